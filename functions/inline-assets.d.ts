/** The build turns such an import into a data URL. A room needs the font of a maze that spells a word. */
declare module '*?inline' {
  const url: string;
  export default url;
}
