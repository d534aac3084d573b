extension IndexPage {
    static let style: HTML = """
        * { box-sizing: border-box; margin: 0 }
        [hidden] { display: none !important }
        body { font: 14px/1.45 Inter, system-ui, sans-serif; color: #1c1c22; background: #f3f3f7;
            max-width: 1500px; margin: auto; padding: 24px 28px 60px }
        h1 { font-size: 28px; letter-spacing: -.02em; overflow-wrap: anywhere }
        header p { color: #5c5c68 }
        #filters { position: sticky; top: 0; z-index: 2; display: flex; flex-wrap: wrap; align-items: center; gap: 8px;
            padding: 10px 0; background: #f3f3f7 }
        #search, select { height: 34px; padding: 0 10px; border: 1px solid #c9c9d4; border-radius: 8px; background: #fff;
            color: inherit; font: inherit }
        #search { flex: 1 1 220px }
        label { padding: 0 6px; white-space: nowrap }
        h2 { margin: 10px 0; font-size: 18px }
        output, .none { color: #666672; font-weight: 400 }
        .findings { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(380px, 100%), 1fr)); gap: 14px;
            margin-bottom: 26px }
        .finding { display: flex; flex-direction: column; gap: 6px; padding: 0 14px 12px; border: 1px solid #dddde5;
            border-radius: 14px; background: #fff; overflow-wrap: anywhere; content-visibility: auto;
            contain-intrinsic-size: auto 300px }
        .finding figure { max-width: none; margin: 0 -14px 6px; padding: 14px 14px 6px; background: #e9e9f0;
            color: #5c5c68; font-size: 11px; text-align: center }
        .finding img { max-height: 220px; margin: auto; border-radius: 6px; object-fit: contain }
        .fix { color: #17663a; font-size: 13px }
        .place { margin-top: auto; color: #666672; font: 11px/1.4 ui-monospace, monospace }
        .tags { display: flex; flex-wrap: wrap; gap: 4px; font-size: 11px }
        .tags > * { padding: 1px 8px; border-radius: 99px; background: #ececf2; color: #44444f }
        .tags b { background: #fde7e9; color: #9b1424; font-weight: 600 }
        .likely .tags b { background: #fff1d0; color: #7a4f00 }
        .about .tags { margin: 4px 0 }
        nav { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 10px; max-height: 88px; overflow: auto }
        nav a { padding: 3px 11px; border-radius: 99px; background: #e3e2f9; color: #352fa8; font-size: 12px;
            text-decoration: none }
        nav a:hover { background: #d2d0f6 }
        .error { margin-top: 12px; padding: 8px 14px; border-radius: 8px; background: #fde7e9; color: #9b1424 }
        section { margin-top: 18px; border: 1px solid #dddde5; border-radius: 14px; background: #fff; overflow: clip;
            scroll-margin-top: 56px }
        h3 { position: sticky; top: 54px; z-index: 1; padding: 9px 16px; background: #fafafc;
            font: 600 13px ui-monospace, monospace; overflow-wrap: anywhere }
        .button { display: flex; border-top: 1px solid #e6e6ec; content-visibility: auto;
            contain-intrinsic-size: auto 120px }
        .about { flex: 0 0 180px; padding: 14px 16px; background: #fafafc; overflow-wrap: anywhere }
        h4 { font-size: 15px; font-weight: 600; max-height: 4.4em; overflow: hidden }
        .about p, details { font-size: 11px; color: #666672 }
        summary { cursor: pointer; color: #8a5a00 }
        ul { padding-left: 14px }
        .lines { flex: 1; min-width: 0; display: flex; flex-direction: column }
        .line { flex: 1 1 auto; display: flex }
        .line + .line { border-top: 1px solid #8884 }
        .language { flex: 0 0 64px; padding: 14px 8px; background: #fafafc; color: #44444f; font-size: 11px;
            font-weight: 600 }
        .stage { flex: 1 1 0; min-width: 0; display: flex; flex-wrap: wrap; align-content: center; gap: 10px 12px;
            padding: 14px 16px 10px; font-size: 10px; line-height: 1.3 }
        .scenes { display: flex; flex-wrap: wrap; gap: 16px; padding: 16px; border-top: 1px solid #e6e6ec;
            font-size: 10px; color: #666672 }
        .scenes img { outline: 1px solid #dddde5 }
        .light { color: #000b }
        .dark { color: #fffc }
        .stage p { flex-basis: 100%; font-style: italic }
        figure { max-width: 100% }
        img { display: block; max-width: 100% }
        img:hover { outline: 1px dashed }
        figcaption { width: min-content; min-width: 100%; margin-top: 5px }
        figcaption b { display: block; font-size: 11px; font-weight: 600 }
        @media (max-width: 760px) { .button, .line { display: block } h3 { position: static }
            body { padding: 16px 10px } }
        """
}
