name: Tide
targets:
  Tide:
    type: application
    platform: iOS
    sources: [Tide]
    dependencies: [{target: TideKit}, {target: TideShare}]
  TideShare:
    type: app-extension
    platform: iOS
    sources: [TideShare]
    dependencies: [{target: TideKit}]
  TideKit:
    type: framework
    platform: iOS
    sources: [TideKit]
