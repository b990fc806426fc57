/** The column types that the two databases spell differently. */
export interface ColumnTypes {
  bytes: string;
}

/** Numbered from 1 by their place. A released migration never changes: add another. */
export const MIGRATIONS: ((types: ColumnTypes) => string)[] = [];

export function pendingMigrations(version: number, types: ColumnTypes): string[] {
  if (version > MIGRATIONS.length) {
    throw new Error(`it is from a newer release (schema ${version}; this one knows ${MIGRATIONS.length})`);
  }
  return MIGRATIONS.slice(version).map((migration) => migration(types));
}
