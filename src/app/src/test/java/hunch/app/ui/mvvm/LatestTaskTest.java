package hunch.app.ui.mvvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class LatestTaskTest {
    private final Queue<Runnable> ui = new ArrayDeque<>();
    private final List<String> heard = new ArrayList<>();

    @Test
    void onlyTheLatestAnswerIsHeard() {
        var task = new LatestTask(ui::add);
        var slow = new CompletableFuture<String>();
        task.await(slow, heard::add);
        task.await(CompletableFuture.completedFuture("second"), heard::add);
        slow.complete("first");

        assertThat(task.isRunning()).isTrue();
        ui.forEach(Runnable::run);

        assertThat(heard).containsExactly("second");
        assertThat(task.isRunning()).isFalse();
    }

    @Test
    void aFailureIsThrownEvenAfterThePageHasClosed() {
        var bug = new IllegalStateException();
        new LatestTask(ui::add, () -> false)
                .await(CompletableFuture.<String>failedFuture(bug), heard::add, () -> heard.add("failed"));

        assertThatThrownBy(ui.remove()::run).hasCause(bug);
        assertThat(heard).isEmpty();
    }

    @Test
    void anOpenPageHearsOfAFailureBeforeItIsThrown() {
        var bug = new IllegalStateException();
        new LatestTask(ui::add)
                .await(CompletableFuture.<String>failedFuture(bug), heard::add, () -> heard.add("failed"));

        assertThatThrownBy(ui.remove()::run).hasCause(bug);
        assertThat(heard).containsExactly("failed");
    }
}
