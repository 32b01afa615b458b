package dev.throng.client.files;

import dev.throng.client.files.FileSync.Progress;
import java.io.IOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** The files that one manifest calls for, and how far they have got. */
final class Batch {
  private static final int AT_ONCE = 4;

  private final Mirrors mirrors;
  private final Folder folder;
  private final Queue<Entry> waiting;
  private final Consumer<Progress> onProgress;
  private Progress progress;

  Batch(List<Entry> missing, Mirrors mirrors, Folder folder, Consumer<Progress> onProgress) {
    this.mirrors = mirrors;
    this.folder = folder;
    this.onProgress = onProgress;
    waiting = new ConcurrentLinkedQueue<>(missing);
    progress = new Progress(0, missing.stream().mapToLong(Entry::size).sum(), 0, missing.size());
  }

  /** Fetches them all, and tells of each path once its file is visible. */
  void fetch(Consumer<String> onFetched) throws IOException, InterruptedException {
    advance(0, 0);
    Callable<Boolean> worker =
        () -> {
          for (Entry entry; (entry = waiting.poll()) != null; ) {
            fetch(entry);
            onFetched.accept(entry.path());
          }
          return true;
        };
    Workers.run(AT_ONCE, worker);
  }

  private void fetch(Entry entry) throws IOException, InterruptedException {
    try (Draft draft = folder.draft(entry)) {
      long[] counted = {0};
      Runnable report =
          () -> {
            advance(draft.size() - counted[0], 0);
            counted[0] = draft.size();
          };
      mirrors.download(entry, draft, report);
      folder.publish(entry, draft);
      advance(entry.size() - counted[0], 1);
    }
  }

  private synchronized void advance(long bytes, int files) {
    progress =
        new Progress(
            progress.doneBytes() + bytes,
            progress.totalBytes(),
            progress.doneFiles() + files,
            progress.totalFiles());
    onProgress.accept(progress);
  }
}
