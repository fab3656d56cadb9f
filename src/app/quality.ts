export const QUALITIES = {
  low: { pixelRatio: 1, shadowMapSize: 1024, air: false, mirror: false },
  medium: { pixelRatio: 1.25, shadowMapSize: 2048, air: true, mirror: false },
  high: { pixelRatio: 2, shadowMapSize: 2048, air: true, mirror: true },
};

export type QualityName = keyof typeof QUALITIES;
export type Quality = (typeof QUALITIES)[QualityName];
