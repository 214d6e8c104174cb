// Which of a product's variants a choice leaves. A choice is a Map from an option's name to its value; blanks are absent.

const differences = (variant, choice) => [...choice].filter(([name, value]) => variant.options[name] !== value).length;

export const matching = (line, choice) => line.variants.filter((variant) => !differences(variant, choice));

/** Whether some variant has this value together with the rest of the choice. */
export const fits = (line, choice, name, value) => matching(line, new Map(choice).set(name, value)).length > 0;

/** The variant, once every option is chosen. */
export const variantOf = (line, choice) =>
  line.options.every(({ name }) => choice.has(name)) ? matching(line, choice)[0] : undefined;

/**
 * The variants that cannot be reached from a full choice by changing one option at a time, as with a shirt sold only in
 * S black and M red. To disable their values would trap the shopper.
 */
export function cutOff(line, choice) {
  const start = variantOf(line, choice);
  if (!start) return [];
  const reached = [start];
  const left = new Set(line.variants.filter((variant) => variant !== start));
  for (const from of reached) {
    const options = Object.entries(from.options);
    for (const variant of left) {
      if (differences(variant, options) > 1) continue;
      left.delete(variant);
      reached.push(variant);
    }
  }
  return [...left];
}

/** The choice with this value, less whatever cannot go with it. An empty value clears the option. */
export function choosing(line, choice, name, value) {
  const next = new Map(value ? [[name, value]] : []);
  for (const [other, kept] of choice) if (other !== name && fits(line, next, other, kept)) next.set(other, kept);
  return next;
}
