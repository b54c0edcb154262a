package hunch.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.testing.Fixtures;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ErrorLogTest {
    @TempDir
    Path scratch;

    private final List<String> notices = new ArrayList<>();

    private ErrorLog logIn(Path folder) {
        return new ErrorLog(folder, Messages::new, notices::add);
    }

    @Test
    void aFailureOnAnyThreadIsWrittenAndToldOnce() throws InterruptedException {
        Path folder = scratch.resolve("100%t sure");
        ErrorLog log = logIn(folder);
        assertThat(folder).doesNotExist();
        for (String fault : List.of("first", "second")) {
            var worker = new Thread(
                    () -> {
                        throw new IllegalStateException(fault);
                    },
                    "worker");
            worker.setUncaughtExceptionHandler(log);
            worker.start();
            worker.join();
        }
        Path file = folder.resolve("errors-0.log");
        assertThat(file).content().contains("worker", "IllegalStateException: first", "IllegalStateException: second");
        assertThat(notices).singleElement().asString().endsWith("The details are in " + file);
    }

    @Test
    void aFloodOfFailuresLeavesTwoSmallFiles() {
        ErrorLog log = logIn(scratch);
        for (int failure = 0; failure < 60; failure++) {
            log.uncaughtException(Thread.currentThread(), new IllegalStateException("x".repeat(10_000)));
        }
        assertThat(scratch.toFile().listFiles()).hasSize(2).allMatch(file -> file.length() < 130_000);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFolderThatItMakesIsPrivate() throws IOException {
        Path folder = scratch.resolve("new");
        logIn(folder).uncaughtException(Thread.currentThread(), new IllegalStateException());
        assertThat(Files.getPosixFilePermissions(folder)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void aFolderThatCannotBeWrittenIsSaidToBeSo() {
        logIn(Fixtures.file(scratch, "file", ""))
                .uncaughtException(Thread.currentThread(), new AssertionError("expected"));
        assertThat(notices).singleElement().asString().contains("could not be saved");
    }

    @Test
    void aCommandThatFailsPrintsOneLineAndNoTrace() {
        var err = new StringWriter();
        var context = new Context(
                new Messages(),
                Clock::systemUTC,
                Reader.nullReader(),
                new PrintWriter(Writer.nullWriter()),
                new PrintWriter(err),
                launch -> {
                    throw new IllegalStateException("no window today");
                });
        assertThat(Cli.run(List.of("--data-dir", scratch.toString()), context)).isEqualTo(1);
        assertThat(err.toString().lines()).singleElement().asString().endsWith("errors-0.log");
        assertThat(scratch.resolve("errors-0.log")).content().contains("no window today");
    }
}
