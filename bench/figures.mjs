// Summing up measurements, and writing them down.

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** @param {number} value */
export const count = (value) => Math.round(value).toLocaleString("en");

/** @param {number} ms */
export const duration = (ms) => (ms < 1000 ? `${ms.toFixed(ms < 100 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(2)} s`);

/** @param {number} factor */
export const times = (factor) => `${factor.toFixed(1)}×`;

/** @param {number} bytes */
export const kilobytes = (bytes) => `${count(bytes / 1000)} kB`;
