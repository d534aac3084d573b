extension IndexPage {
    /// Search and filters. It only reads text and hides elements, so nothing from a user's file is ever run.
    static let script: HTML = #"""

        const byId = id => document.getElementById(id);
        const all = (selector, root = document) => [...root.querySelectorAll(selector)];
        const fold = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
        const has = (list, wanted) => !wanted || list.split(" ").includes(wanted);
        const show = (node, isShown) => { if (node.hidden === isShown) node.hidden = !isShown; return isShown };

        const findings = all(".finding").map(node => ({ node, text: fold(node.textContent) }));
        const links = all("nav a");
        const files = all("section").map(node => {
            const name = node.querySelector("h3").textContent;
            const buttons = all(".button", node).map(node => {
                const about = all(".about > h4, .about > p", node).map(part => part.textContent);
                return { node, lines: all(".line", node), text: fold([name, node.dataset.words, ...about].join(" ")) };
            });
            const scenes = all(".scenes figure", node).map(node => ({ node, text: fold(name + " " + node.textContent) }));
            return { node, buttons, scenes };
        });
        const figures = all("[data-states]"), stages = all(".stage");

        function filter() {
            const [rule, language, state, appearance] =
                ["rule", "language", "state", "appearance"].map(id => byId(id)?.value);
            const words = fold(byId("search").value).split(/\s+/);
            const matches = item => words.every(word => item.text.includes(word));
            const wantsLikely = byId("likely")?.checked === true;

            const findingCount = findings.filter(item => {
                const { dataset, classList } = item.node;
                return show(item.node, (wantsLikely || classList.contains("certain")) && has(dataset.rule, rule)
                    && (!dataset.languages || has(dataset.languages, language)) && matches(item));
            }).length;

            let buttonCount = 0;
            files.forEach((file, index) => {
                const buttons = file.buttons.filter(item => {
                    const lines = item.lines.filter(line => show(line, has(line.dataset.languages, language)));
                    return show(item.node, lines.length > 0 && has(item.node.dataset.rules, rule) && matches(item));
                });
                const scenes = file.scenes.filter(item => show(item.node, !rule && matches(item)
                    && has(item.node.dataset.languages, language) && has(item.node.dataset.appearances, appearance)));
                if (file.scenes.length) show(file.scenes[0].node.parentNode, scenes.length > 0);
                show(links[index], show(file.node, buttons.length + scenes.length > 0));
                links[index].lastChild.textContent = buttons.length;
                buttonCount += buttons.length;
            });
            for (const node of figures) show(node, has(node.dataset.states, state));
            for (const node of stages) show(node, has(node.dataset.appearances, appearance));

            byId("finding-count").value = findingCount;
            byId("button-count").value = buttonCount;
            show(byId("no-findings"), findingCount === 0);
            show(byId("no-buttons"), buttonCount === 0);
        }

        byId("filters").hidden = false;
        byId("filters").addEventListener("input", filter);
        // A browser may restore the controls' values on a reload.
        addEventListener("pageshow", filter);

        """#
}
