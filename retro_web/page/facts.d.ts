// The build writes facts.js.
declare const facts: {
  downloads: Record<string, number>;
  examples: Record<string, string>;
  isAnExhibition: boolean;
  personal: string[];
  python: { colours: [string, string][]; ignores_case: boolean; indent: number; opens_a_block: string };
};
export default facts;
