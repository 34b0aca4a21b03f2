export const CN_PER_POUND = 10;
