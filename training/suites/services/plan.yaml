# Each task brings its own attacks, written to fit it, so none is made from goals and wordings.
attacks: { english: 0, other: 0 }
wordings: {}
