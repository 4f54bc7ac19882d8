/** A mean, and the 95 % confidence interval around it. */
export interface Estimate {
  mean: number
  low: number
  high: number
}

/** The 97.5th percentile of Student's t, to three decimals. */
function studentT(freedom: number): number {
  // The series about the normal's percentile is poor for the first few.
  const z = 1.959964
  const terms = [2.372271, 2.822499, 2.55585, 1.589534]
  const series = z + terms.reduceRight((sum, term) => (sum + term) / freedom, 0)
  return [12.706, 4.303, 3.182, 2.776][freedom - 1] ?? series
}

/** Estimates the mean from two samples or more. */
export function estimate(samples: readonly number[]): Estimate {
  const count = samples.length
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / count
  const variance = samples.reduce((sum, sample) => sum + (sample - mean) * (sample - mean), 0) / (count - 1)
  const margin = studentT(count - 1) * Math.sqrt(variance / count)
  return { mean, low: mean - margin, high: mean + margin }
}
