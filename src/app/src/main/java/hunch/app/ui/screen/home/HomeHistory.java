package hunch.app.ui.screen.home;

import hunch.app.model.Attempt;
import hunch.app.model.DetectiveAttempt;
import hunch.app.model.OwnWordList;
import hunch.app.service.detective.DetectiveGames;
import hunch.app.service.games.Games;
import hunch.app.service.learn.Progress;
import hunch.app.service.learn.Trail;
import hunch.app.service.lists.OwnWords;
import hunch.app.service.school.Homework;
import hunch.app.service.stats.DailyRecord;
import hunch.app.service.stats.Records;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** What Home needs from the history. It is read after the first frame and shown in one change. */
public record HomeHistory(
        List<Attempt> waiting,
        List<DetectiveAttempt> waitingDetective,
        Optional<OwnWordList> ownWords,
        DailyRecord dailies,
        Optional<Trail> trail,
        boolean assignmentWaits) {
    static final HomeHistory UNREAD = blank(Optional.empty());
    static final HomeHistory UNREADABLE = blank(Optional.of(Trail.NEW));

    public static CompletableFuture<HomeHistory> read(
            Games games,
            DetectiveGames detective,
            OwnWords words,
            Records records,
            Progress progress,
            Homework homework) {
        CompletableFuture<List<Attempt>> waiting = games.waiting();
        CompletableFuture<List<DetectiveAttempt>> waitingDetective = detective.waiting();
        CompletableFuture<Optional<OwnWordList>> ownWords = words.current();
        CompletableFuture<DailyRecord> dailies = records.dailies();
        CompletableFuture<Trail> trail = progress.trail();
        return CompletableFuture.allOf(waiting, waitingDetective, ownWords, dailies, trail)
                .thenCompose(all -> homework.begun()
                        .thenApply(begun -> new HomeHistory(
                                waiting.join(),
                                waitingDetective.join(),
                                ownWords.join(),
                                dailies.join(),
                                Optional.of(trail.join()),
                                begun.stream().anyMatch(each -> each.handIn().isEmpty()))));
    }

    private static HomeHistory blank(Optional<Trail> trail) {
        return new HomeHistory(List.of(), List.of(), Optional.empty(), DailyRecord.NONE, trail, false);
    }
}
