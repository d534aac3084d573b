#import "CouponViewController.h"

#define ShopText(key) NSLocalizedString(key, nil)

@interface CouponViewController ()
@property (nonatomic, strong) UIButton *redeemButton;
@end

@implementation CouponViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    self.view.backgroundColor = UIColor.systemBackgroundColor;

    self.redeemButton = [UIButton buttonWithType:UIButtonTypeCustom];
    self.redeemButton.backgroundColor = [UIColor colorNamed:@"Brand"];
    [self.redeemButton setTitleColor:UIColor.systemBackgroundColor forState:UIControlStateNormal];
    self.redeemButton.layer.cornerRadius = 12;
    self.redeemButton.titleLabel.font = [UIFont systemFontOfSize:17 weight:UIFontWeightSemibold];
    [self.redeemButton setTitle:ShopText(@"coupon.redeem") forState:UIControlStateNormal];
    [self.redeemButton addTarget:self action:@selector(redeem) forControlEvents:UIControlEventTouchUpInside];

    self.redeemButton.translatesAutoresizingMaskIntoConstraints = NO;
    [self.view addSubview:self.redeemButton];
    [NSLayoutConstraint activateConstraints:@[
        [self.redeemButton.centerXAnchor constraintEqualToAnchor:self.view.centerXAnchor],
        [self.redeemButton.centerYAnchor constraintEqualToAnchor:self.view.centerYAnchor],
        [self.redeemButton.widthAnchor constraintEqualToConstant:150],
        [self.redeemButton.heightAnchor constraintEqualToConstant:48],
    ]];
}

- (void)redeem {
    [self dismissViewControllerAnimated:YES completion:nil];
}

@end
