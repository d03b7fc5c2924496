export interface EnvSettings {
  protectedPaths: readonly string[];
  allowedPaths: readonly string[];
}
