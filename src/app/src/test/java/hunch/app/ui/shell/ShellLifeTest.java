package hunch.app.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.model.Language;
import hunch.app.service.launch.Launch;
import hunch.app.testing.FakePlatformServices;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.core.guess.WordScale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellLifeTest {
    @TempDir
    Path folder;

    private final Queue<Runnable> worker = new ArrayDeque<>();
    private final Threads threads = new Threads(Runnable::run, Runnable::run, worker::add, worker::add);

    @Test
    void quittingWaitsForARunningExport() {
        Shell shell = HeadlessApp.shell(HeadlessApp.launch(folder), threads, new FakePlatformServices());
        var export = CompletableFuture.runAsync(() -> {}, threads.worker());

        CompletableFuture<Boolean> exportedFirst = shell.close().thenApply(closed -> export.isDone());
        while (!worker.isEmpty()) {
            worker.remove().run();
        }

        assertThat(exportedFirst).isCompletedWithValue(true);
    }

    @Test
    void aListOfWordsIsReadOnceBeforeTheWindowOpens() throws IOException {
        Path list = Fixtures.file(folder, "words.txt", "ant bee cat dog");
        Launch launch = HeadlessApp.launch(folder, "word", "--words", list.toString());
        Files.delete(list);

        Shell shell = HeadlessApp.shell(
                launch,
                new Threads(Runnable::run, Runnable::run, Runnable::run, Runnable::run),
                new FakePlatformServices());

        assertThat(shell.router().backStack())
                .last(InstanceOfAssertFactories.type(Route.PlayRound.class))
                .extracting(play -> ((WordScale) play.session().round().rules().scale())
                        .ownList()
                        .orElseThrow()
                        .words())
                .isEqualTo(List.of("ant", "bee", "cat", "dog"));
    }

    @Test
    void theLanguageFollowsTheDisplayAndNumbersTheFormat() {
        var englishInGermany = new SystemLocales(Locale.UK, Locale.GERMANY);

        Messages messages = HeadlessApp.shell(
                        HeadlessApp.launch(folder), englishInGermany, threads, new FakePlatformServices())
                .messages()
                .getValue();

        assertThat(messages.language()).isEqualTo(Language.EN);
        assertThat(messages.number(1234.5)).isEqualTo("1.234,5");
    }
}
