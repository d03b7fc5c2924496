const PUBLISHABLE = /^(?:pk[_-](?:live|test)[_-]|pk\.eyJ|phc_|sb_publishable_|pub[\da-f]{32}$|age1|ssh-|AAAA[BCE][23])/;
const DIGEST =
  /^(?:(?:sha\d{1,3}|md5|h1|blake\w{1,3}|argon2|bcrypt\w{0,7})[-:=$]|\$(?:2[abxy]?|argon2\w*|[156y]|apr1|scrypt|pbkdf2[\w-]*|[PH])\$|pbkdf2|scrypt:|SCRAM-|\{\w+\})/i;
const CIPHERTEXT = /^(?:ENC[[(]|\$ANSIBLE_VAULT|encrypted:|vault:v\d|AQICAH|U2FsdGVk|Ag[A-D][\w+/]{200})/;
const POINTER = /^(?:[a-z][a-z\d+]{1,20}:\/\/|arn:|data:|(?:\.{0,2}|~)\/[a-z.][a-z_-]+\/|projects\/)|\.[a-z]{2,5}$/;
const IDENTIFIER =
  /^(?:Iv1\.|Iv23|Ov23|(?:AC|SK|MG|VA|PN)[\da-f]{32}$|(?:AIDA|AROA|AGPA)[A-Z\d]{16}|0x(?:[\da-fA-F]{40}|[\da-fA-F]{1,16}[UL]*)$|(?:cus|price|prod|pi|pm|re|ch|sub|tok|card|acct|evt|in|seti|cs_test|cs_live)_[A-Za-z\d]{14,}$)/;

/** A name with a generated ending, as Kubernetes makes them. */
const GENERATED_NAME = /^(?:[a-z]{2,20}-){1,6}[a-z\d]{5,12}$/;
/** A whole JWT is judged by its claims. What is left here is one cut short. */
const JWT_PART = /^eyJ(?:hbGci|0eXAi)/;

/** Whether a value is, by its own shape, made to be seen: a public key, a hash, ciphertext, a pointer or an id. */
export function isPublicValue(value: string): boolean {
  return [PUBLISHABLE, DIGEST, CIPHERTEXT, POINTER, IDENTIFIER, GENERATED_NAME, JWT_PART].some((shape) =>
    shape.test(value),
  );
}

export function isUuid(value: string): boolean {
  return /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value);
}
