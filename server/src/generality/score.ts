/** One pair's asymmetric similarity in both directions (Pais et al., Eq. 12). */
export interface GeneralityScore {
  /** AISs(T‖H) */
  th: number;
  /** AISs(H‖T) */
  ht: number;
  /** The direction from these two alone; null where they are too close to call. */
  general: 'H' | 'T' | null;
  /** The variant in use, in words for a hover. */
  method: string;
}
