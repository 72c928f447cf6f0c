// Libraries that load on first use, with no await. This is CommonJS because a bundler follows `require`, and would
// leave out what `createRequire` loads.
exports.confusables = () => require("confusables");
exports.entities = () => require("entities/decode");
exports.re2js = () => require("re2js");
exports.unbash = () => require("unbash");
exports.graphql = () => require("@0no-co/graphql.web");
exports.sqlIdentifier = () => require("sql-query-identifier");
