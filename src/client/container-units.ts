/**
 * Safari 15 has no container units. The build gives it variables in their place
 * (scripts/older-browsers.ts), and this keeps those at a hundredth of each container's size.
 */
function containerSelectors(rules: CSSRuleList): string[] {
  return Array.from(rules).flatMap((rule) => {
    if (rule instanceof CSSStyleRule)
      return rule.style.getPropertyValue('--container') ? [rule.selectorText] : [];
    return rule instanceof CSSGroupingRule ? containerSelectors(rule.cssRules) : [];
  });
}

const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (!(target instanceof HTMLElement)) continue;
    const type = getComputedStyle(target).getPropertyValue('--container').trim();
    target.style.setProperty('--cqw', type === 'normal' ? '' : `${contentRect.width / 100}px`);
    target.style.setProperty('--cqh', type === 'size' ? `${contentRect.height / 100}px` : '');
  }
});

export function measureContainers(): void {
  let selector = '';
  let measured = new Set<Element>();

  function findContainers(): void {
    const found = new Set(selector ? document.querySelectorAll(selector) : []);
    for (const element of measured) if (!found.has(element)) sizes.unobserve(element);
    for (const element of found) if (!measured.has(element)) sizes.observe(element);
    measured = found;
  }

  function readStyles(): void {
    const sheets = Array.from(document.styleSheets);
    selector = sheets.flatMap(({ cssRules }) => containerSelectors(cssRules)).join();
    findContainers();
  }

  readStyles();
  // A part that is fetched on demand brings styles of its own.
  document.addEventListener('load', readStyles, { capture: true });
  new MutationObserver(findContainers).observe(document.body, { childList: true, subtree: true });
}
