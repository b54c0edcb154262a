package hunch.app.ui.screen.school;

import hunch.app.messages.SchoolMessages;
import hunch.app.service.players.Players;
import hunch.app.service.school.Homework;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Host;
import hunch.core.input.RefusedException;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Says what the assignment is, and asks who is doing it. */
public final class PupilViewModel extends ViewModel {
    private final Homework homework;
    private final Assignment assignment;
    private final Field name = new Field();
    // Offered and not filled in, since on a shared computer it is as often the name of the pupil before.
    private final StringProperty playing = new SimpleStringProperty("");
    private final ObservableValue<String> offer =
            playing.map(known -> known.isEmpty() ? "" : messages.text("school.iAm", known));

    public PupilViewModel(ViewContext context, Homework homework, Players players, Assignment assignment) {
        super(context);
        this.homework = homework;
        this.assignment = assignment;
        whenDone(players.roster(), roster -> playing.set(roster.current().name()));
    }

    @Override
    public String getTitle() {
        return messages.text("school.assignment");
    }

    public String getSummary() {
        return new SchoolMessages(messages).summary(assignment);
    }

    public Host getHost() {
        return assignment.rules().host();
    }

    public Field getName() {
        return name;
    }

    public ObservableValue<String> offerProperty() {
        return offer;
    }

    /** Empty if the current player has no name. */
    public String getOffer() {
        return offer.getValue();
    }

    public void takeOffer() {
        name.setText(playing.get());
        start();
    }

    public void start() {
        try {
            whenDone(
                    homework.begin(assignment, PlayerName.of(name.getText())),
                    progress -> navigator.replace(new Route.ContinueAssignment(progress)));
        } catch (RefusedException refused) {
            name.problem(messages.problems().of(refused.refusal()));
        }
    }
}
