#import <UIKit/UIKit.h>

/// An older screen, which is made in code.
@interface CouponViewController : UIViewController
@end
