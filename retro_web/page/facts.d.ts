// The build writes facts.js.
declare const facts: { downloads: Record<string, number>; examples: Record<string, string>; personal: string[] };
export default facts;
