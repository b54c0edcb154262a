package hunch.app.ui.screen.school;

import hunch.app.service.school.Homework;
import hunch.app.service.school.HomeworkProgress;
import hunch.app.ui.route.Route;
import java.util.concurrent.CompletableFuture;

/** The route that continues a pupil's assignment: their next round or, after the last, their hand-in line. */
public final class AssignmentSteps {
    private AssignmentSteps() {}

    /** For the current player. One who has not begun it gets the list of those that they have. */
    public static CompletableFuture<Route> next(Homework homework, String assignmentId) {
        return homework.progress(assignmentId)
                .thenCompose(begun -> begun.map(progress -> next(homework, progress))
                        .orElseGet(() -> CompletableFuture.completedFuture(new Route.HandIns())));
    }

    static CompletableFuture<Route> next(Homework homework, HomeworkProgress progress) {
        return progress.handIn()
                .map(handIn -> CompletableFuture.<Route>completedFuture(new Route.HandInLine(handIn)))
                .orElseGet(() -> homework.nextRound(progress).thenApply(Route.PlayRound::new));
    }
}
