package hunch.app.desktop.school;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.play.Homework;
import hunch.app.play.Players;
import hunch.app.text.SchoolWords;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Host;
import hunch.core.input.RefusedException;

/** Says what the assignment is, and asks who is doing it. */
public final class PupilViewModel extends ViewModel {
    private final Homework homework;
    private final Assignment assignment;
    private final Field name = new Field();

    public PupilViewModel(Stagehand context, Homework homework, Players players, Assignment assignment) {
        super(context);
        this.homework = homework;
        this.assignment = assignment;
        whenDone(players.roster(), roster -> {
            if (name.getText().isEmpty()) {
                name.setText(roster.current().name());
            }
        });
    }

    @Override
    public String getTitle() {
        return words.text("school.assignment");
    }

    public String getSummary() {
        return new SchoolWords(words).summary(assignment);
    }

    public Host getHost() {
        return assignment.rules().host();
    }

    public Field getName() {
        return name;
    }

    public void start() {
        try {
            whenDone(
                    homework.begin(assignment, PlayerName.of(name.getText())),
                    progress -> navigator.replace(new SchoolRoute.Onward(progress)));
        } catch (RefusedException refused) {
            name.problem(words.problems().of(refused.refusal()));
        }
    }
}
