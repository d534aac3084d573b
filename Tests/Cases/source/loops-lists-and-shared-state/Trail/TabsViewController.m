#import <UIKit/UIKit.h>

@interface TabsViewController : UIViewController
@end

@implementation TabsViewController
- (void)viewDidLoad {
    NSArray *titles = @[@"Map", @"List", @"Saved"];
    for (int i = 0; i < titles.count; i++) {
        UIButton *tab = [[UIButton alloc] initWithFrame:CGRectMake(100 * i, 100, 100, 44)];
        [tab setTitle:titles[i] forState:UIControlStateNormal];
        [self.view addSubview:tab];
    }

    NSString *title = @"None";
    switch (1) {
        case 1: title = @"First";
        case 2: title = @"Second"; break;
        case 3: title = @"Third";
    }
    UIButton *step = [UIButton new];
    [step setTitle:title forState:UIControlStateNormal];
    [self.view addSubview:step];
}
@end
