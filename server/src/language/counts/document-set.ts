/** Ascending document numbers, or for a frequent term one bit a document. */
export interface DocumentSet {
  isBitset: boolean;
  data: Int32Array;
}

/** A term is frequent when it is in more than one of this many documents. */
const FREQUENT = 128;

export function documentSet(list: Int32Array, documents: number): DocumentSet {
  if (list.length * FREQUENT <= documents) return { isBitset: false, data: list };
  const data = new Int32Array(Math.ceil(documents / 32));
  for (let i = 0; i < list.length; i++) data[list[i] >>> 5] |= 1 << list[i];
  return { isBitset: true, data };
}

export function members({ isBitset, data }: DocumentSet): Int32Array {
  if (!isBitset) return data;
  const list = new Int32Array(commonBits(data, data));
  let count = 0;
  for (let i = 0; i < data.length; i++) {
    for (let bits = data[i]; bits !== 0; bits &= bits - 1) list[count++] = i * 32 + 31 - Math.clz32(bits & -bits);
  }
  return list;
}

export function overlap(a: DocumentSet, b: DocumentSet): number {
  if (a.isBitset) return b.isBitset ? commonBits(a.data, b.data) : setBitsAt(a.data, b.data);
  return b.isBitset ? setBitsAt(b.data, a.data) : commonValues(a.data, b.data);
}

function commonBits(a: Int32Array, b: Int32Array): number {
  let count = 0;
  for (let i = 0; i < a.length; i++) {
    let bits = a[i] & b[i];
    bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

function setBitsAt(bits: Int32Array, list: Int32Array): number {
  let count = 0;
  for (let i = 0; i < list.length; i++) count += (bits[list[i] >>> 5] >>> list[i]) & 1;
  return count;
}

function commonValues(a: Int32Array, b: Int32Array): number {
  let count = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (a[i] < b[j]) i++;
    else if (a[i] > b[j++]) continue;
    else count++;
  }
  return count;
}
