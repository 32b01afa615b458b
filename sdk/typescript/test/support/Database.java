import dev.throng.server.postgres.EmbeddedDatabase;

/** Runs the embedded PostgreSQL in a folder until its input ends, and prints its URL. */
void main(String[] arguments) throws IOException {
  try (var database = EmbeddedDatabase.start(Path.of(arguments[0]))) {
    IO.println("Ready. " + database.url());
    System.in.transferTo(OutputStream.nullOutputStream());
  }
}
