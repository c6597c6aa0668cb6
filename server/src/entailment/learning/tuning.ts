export const TUNING = {
  cost: 0.25,
  margin: 1.5,
  skew: 5,
  tree: 1,
  feature: 0.1,
  constant: 0.1,
  mean: [1, 1, 0],
  precision: [10, 3, 10],
};
