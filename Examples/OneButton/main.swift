import OpenButtonWindow

let button: UIButton = UIButton(type: .system)
button.frame = CGRect(x: 60, y: 38, width: 200, height: 44)
button.setTitle("Options", for: .normal)
button.accessibilityHint = "Shows additional camera options."
button.addAction(UIAction { _ in button.setTitle("Pressed", for: .normal) }, for: .touchUpInside)

let window: UIWindow = UIWindow(frame: CGRect(x: 0, y: 0, width: 320, height: 120))
window.addSubview(button)
LiveWindow(window, title: "Camera").run()
