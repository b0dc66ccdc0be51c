// This picks tinyglobby's CommonJS build. Its other one needs `import.meta.url` as it loads, which a CommonJS bundle lacks.
module.exports = require("tinyglobby")
