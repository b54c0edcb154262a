package hunch.app.ui.screen.school;

import hunch.app.model.PupilMark;
import hunch.app.service.games.Games;
import hunch.app.service.school.Homework;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.core.challenge.HandIn;
import hunch.core.guess.Host;
import java.util.List;

/** The end of an assignment: the line to hand in, and the rounds behind it. */
public final class HandInViewModel extends ViewModel {
    // Beyond this nobody copies it by hand, so it is only offered to copy or save.
    private static final int LONGEST_BY_HAND = 42;

    private final FileSaver saver;
    private final PupilMark mark;
    private final List<RoundLink> rounds;
    private final Field feedback = new Field();

    public HandInViewModel(ViewContext context, Games games, FileSaver saver, HandIn handIn) {
        super(context);
        this.saver = saver;
        this.mark = PupilMark.of(handIn);
        this.rounds = RoundLink.all(context, games, handIn.pupil().text(), handIn, false);
    }

    @Override
    public String getTitle() {
        return messages.text("handIn.title");
    }

    public String getHeading() {
        return messages.text("handIn.heading", mark.pupil().text());
    }

    public String getInstruction() {
        return messages.text(isLengthy() ? "handIn.longLine" : "handIn.line");
    }

    public Host getHost() {
        return mark.handIn().assignment().rules().host();
    }

    public String getLine() {
        return mark.handIn().line();
    }

    public boolean isLengthy() {
        return mark.handIn().code().length() > LONGEST_BY_HAND;
    }

    public String getResult() {
        return messages.text("handIn.result", mark.won(), rounds.size());
    }

    public List<RoundLink> getRounds() {
        return rounds;
    }

    public Field getFeedback() {
        return feedback;
    }

    public void copy() {
        saver.platform().copy(getLine());
        feedback.note(messages.text("school.copied"));
    }

    // Named after the code, so that a class can save into one folder and no name becomes a path.
    public void save() {
        String code = mark.handIn().code();
        saver.saveFile(
                messages.text("handIn.file", code.substring(0, code.indexOf('-'))),
                file -> Homework.save(mark.handIn(), file),
                feedback::note);
    }

    public void home() {
        navigator.go(new Route.Home());
    }
}
