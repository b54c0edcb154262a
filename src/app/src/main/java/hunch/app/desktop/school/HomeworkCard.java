package hunch.app.desktop.school;

import hunch.app.desktop.art.Mood;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.play.HomeworkProgress;
import hunch.app.text.SchoolWords;
import hunch.core.guess.Host;

/** One assignment in a pupil's list. */
public record HomeworkCard(Stagehand context, HomeworkProgress progress) {
    public Host getHost() {
        return progress.assignment().rules().host();
    }

    public Mood getMood() {
        return isDone() ? Mood.HAPPY : Mood.THINKING;
    }

    public String getTitle() {
        return context.words()
                .text(
                        isDone() ? "handIn.ready" : "handIn.begun",
                        progress.pupil().text(),
                        progress.finished().size(),
                        progress.assignment().rounds());
    }

    public String getSummary() {
        return new SchoolWords(context.words()).summary(progress.assignment());
    }

    public String getCode() {
        return progress.assignment().code();
    }

    public String getVerb() {
        return context.words().text(isDone() ? "handIn.show" : "handIn.goOn");
    }

    public void open() {
        context.navigator().go(new SchoolRoute.Onward(progress));
    }

    private boolean isDone() {
        return progress.handIn().isPresent();
    }
}
