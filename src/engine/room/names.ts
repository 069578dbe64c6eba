import { Random } from '../random.ts';

/** Nothing here that a child would mind being called. There are more animals than a class has pupils. */
const ANIMALS = `Alpaca Badger Bear Bison Cheetah Condor Crane Deer Dolphin Eagle Falcon Finch Fox
  Gazelle Gecko Giraffe Hare Hawk Hedgehog Heron Jaguar Kiwi Koala Lemur Leopard Lion Llama Lynx
  Meerkat Ocelot Orca Otter Owl Panda Panther Penguin Puffin Puma Raven Robin Seal Tiger Toucan Wolf
  Wombat Zebra`.split(/\s+/);
const TRAITS =
  `Bold Brave Bright Calm Clever Cosmic Daring Eager Golden Happy Jolly Kind Lucky Merry
  Mighty Nimble Noble Silver Sunny Swift`.split(/\s+/);

/** Equal for two names that a reader would take for one. */
function likenessOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

export function isNameTaken(name: string, taken: readonly string[]): boolean {
  return taken.map(likenessOf).includes(likenessOf(name));
}

/** A friendly name that is not taken, with an animal that the fewest others have. */
export function givenName(taken: readonly string[], seed: string): string {
  const random = new Random(seed);
  const shuffled = (words: string[]): string[] =>
    Array.from(random.permutation(words.length), (index) => words[index]);
  const uses = (animal: string): number => taken.filter((name) => name.endsWith(animal)).length;
  const traits = shuffled(TRAITS);
  for (const animal of shuffled(ANIMALS).sort((a, b) => uses(a) - uses(b))) {
    const name = traits
      .map((trait) => `${trait} ${animal}`)
      .find((one) => !isNameTaken(one, taken));
    if (name) return name;
  }
  throw new RangeError('Every friendly name is taken.');
}
