package hunch.app.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class UnreadableExceptionTest {
    @Test
    void onlyAnUnreadableHistoryGivesTheFallback() {
        var bug = new IllegalStateException();

        assertThat(CompletableFuture.<Integer>failedFuture(new UnreadableException(null))
                        .exceptionally(UnreadableException.orElse(7)))
                .isCompletedWithValue(7);
        assertThatThrownBy(
                        CompletableFuture.<Integer>failedFuture(bug).exceptionally(UnreadableException.orElse(7))::join)
                .hasCause(bug);
    }
}
