import { AxeBuilder } from '@axe-core/playwright';

/**
 * What all of axe's rules find on a page. It is spared describing the elements that pass, and the
 * second tab that it would open for the sake of frames from other sites.
 */
export async function violationsOn(page) {
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  return (await axe.analyze()).violations;
}
