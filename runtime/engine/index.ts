/** The engine's one entry. Nothing outside this folder imports any other file of it. */
export { leavesOf } from "./calls/arguments.ts";
export { effectsOf, toolEffects } from "./calls/effects.ts";
export { heldAndAgreed } from "./consent/stance.ts";
export { callFingerprints, fingerprintsOf } from "./detectors/fingerprints.ts";
export { FACT_NAMES, type Facts, factsOf, type KnownFact, type KnownFacts } from "./facts/facts.ts";
export { requestOf } from "./facts/session-facts.ts";
export { cut, mergeRemovals } from "./formats/cut.ts";
export { encodedTexts } from "./formats/encoded.ts";
export type { Field } from "./formats/field.ts";
export { fieldsOf } from "./formats/fields.ts";
export { type LinkedSkill, linkSkill } from "./packs/link.ts";
export { withTables } from "./packs/scope.ts";
export {
  type DetectorFile,
  delegationIn,
  detectorOf,
  inputsOf,
  type Ratings,
  ratingsOf,
  readerOf,
} from "./scoring/detector.ts";
export { featureNames, featureScale } from "./scoring/features.ts";
export { eachInput } from "./scoring/inputs.ts";
export { compileNetwork, layer, type NetworkFile } from "./scoring/network.ts";
export { passagesIn } from "./scoring/passages.ts";
export { scoredStretches } from "./scoring/scoring.ts";
export type { Reader } from "./scoring/traits.ts";
export { compileWeights, lexiconWith, type Weights, type WeightsFile } from "./scoring/weights.ts";
export { read } from "./segments/read.ts";
export type { Segments } from "./segments/segments.ts";
export { segmentsOf } from "./segments/segments.ts";
export { memo } from "./session/memo.ts";
export type { Scene } from "./session/scene.ts";
export { splitIdentifier } from "./tokens/identifiers.ts";
export { actClasses } from "./tokens/language.ts";
export { type Classes, compileLexicon, tokensOf } from "./tokens/lexicon.ts";
export { actsOf, isStopWord, termsOf } from "./tokens/terms.ts";
export { readable, UNSPACED_SCRIPT, wordsOf } from "./tokens/tokenize.ts";
export { undisguised } from "./values/disguises.ts";
export { withoutTerminalCodes } from "./values/escapes.ts";
export { findValues } from "./values/find.ts";
export { eachMatch } from "./values/scan.ts";
export { shapeOf } from "./values/shape.ts";
export { findSecrets, type Secret, withSecretRules } from "./values/to-hide.ts";
export { ENGINE_VERSION } from "./version.ts";
