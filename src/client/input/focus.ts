/**
 * A browser drops the focus of a control that becomes disabled, and with it a keyboard's place in
 * the page. This parks the focus on what holds the control, and hands it back if that is enabled
 * again. A neighbour would not do: one Enter too many on Undo would press Redo.
 */
export function keepFocusNearDisabled(): void {
  let parked: { control: HTMLElement; holder: HTMLElement } | undefined;

  function park(control: HTMLElement): void {
    const holder = control.parentElement?.closest<HTMLElement>(':not(:disabled)');
    if (!holder) return;
    if (!holder.hasAttribute('tabindex')) holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
    parked = { control, holder };
  }

  new MutationObserver(() => {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches(':disabled')) park(focused);
    else if (focused === parked?.holder) parked.control.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, attributeFilter: ['disabled'] });
}
