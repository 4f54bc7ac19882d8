// A secret, and the form in which a person copies it: Crockford's Base32 with two check digits, in fours.

const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
/** 130 bits. */
const LENGTH = 26
/** The largest prime that two digits hold. It shows any one wrong digit, and any two that changed places. */
const MODULUS = 1021

export function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(LENGTH)), (byte) => DIGITS[byte % 32]).join('')
}

/** The check digits of a secret from `newSecret`, and nothing for other text. */
function checkDigits(secret: string): string | undefined {
  const values = [...secret].map((digit) => DIGITS.indexOf(digit))
  if (values.length !== LENGTH || values.includes(-1)) return undefined
  const sum = values.reduce((total, value, at) => total + value * (at + 1), 0) % MODULUS
  return DIGITS[sum >> 5] + DIGITS[sum % 32]
}

/** The code of a secret from `newSecret`. */
export function writeCode(secret: string): string | undefined {
  const check = checkDigits(secret)
  return check && (secret + check).match(/.{4}/g)!.join('-')
}

/** The secret in a code, unless it was mistyped. Only letters and digits count, and those that look alike are one. */
export function readCode(code: string): string | undefined {
  const digits = code
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1')
  const secret = digits.slice(0, LENGTH)
  return checkDigits(secret) === digits.slice(LENGTH) ? secret : undefined
}
