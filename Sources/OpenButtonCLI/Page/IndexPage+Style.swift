extension IndexPage {
    static let style: HTML = """
        * { box-sizing: border-box; margin: 0 }
        body { font: 14px/1.45 Inter, system-ui, sans-serif; color: #1c1c22; background: #f3f3f7;
            max-width: 1500px; margin: auto; padding: 24px 28px 60px }
        h1 { font-size: 28px; letter-spacing: -.02em; overflow-wrap: anywhere }
        header p { color: #5c5c68 }
        nav { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 10px; max-height: 130px; overflow: auto }
        nav a { padding: 3px 11px; border-radius: 99px; background: #e3e2f9; color: #352fa8; font-size: 12px;
            text-decoration: none }
        nav a:hover { background: #d2d0f6 }
        .error { margin-top: 12px; padding: 8px 14px; border-radius: 8px; background: #fde7e9; color: #9b1424 }
        section { margin-top: 18px; border: 1px solid #dddde5; border-radius: 14px; background: #fff; overflow: clip }
        h2 { position: sticky; top: 0; z-index: 1; padding: 9px 16px; background: #fafafc;
            font: 600 13px ui-monospace, monospace; overflow-wrap: anywhere }
        article { display: flex; border-top: 1px solid #e6e6ec; content-visibility: auto;
            contain-intrinsic-size: auto 120px }
        .about { flex: 0 0 220px; padding: 14px 16px; background: #fafafc; overflow-wrap: anywhere }
        h3 { font-size: 15px; font-weight: 600; max-height: 4.4em; overflow: hidden }
        .about p, details { font-size: 11px; color: #666672 }
        summary { cursor: pointer; color: #8a5a00 }
        ul { padding-left: 14px }
        .stage { flex: 1 1 0; min-width: 0; display: flex; flex-wrap: wrap; align-content: center; gap: 10px 14px;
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
        @media (max-width: 760px) { article { display: block } body { padding: 16px 10px } }
        """
}
