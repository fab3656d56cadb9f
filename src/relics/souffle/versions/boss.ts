/** What the last creature of every version has: its worth, a stance that nothing shakes, and eyes all round. */
export const BOSS = { points: 500, knockback_resistance: 1, sight_angle: 360 };
