# American spelling, where it differs from en.yaml.
mixed_title: Math puzzles
book: {title: My math book}
