/** In the `slow` lane of `npm run test:programs`, a seeded or repeated test runs at its full length. */
export const IS_SLOW_LANE = process.env.MODE === 'slow';
