#import <UIKit/UIKit.h>

@interface ExportViewController : UIViewController
@end

@implementation ExportViewController
- (void)viewDidLoad {
    NSError *error = nil;
    [[NSData data] writeToFile:@"route" options:0 error:&error];
    UIButton *button = [UIButton new];
    [self.view addSubview:button];
    [button setTitle:error ? @"Retry" : @"Share" forState:UIControlStateNormal];
}
@end
