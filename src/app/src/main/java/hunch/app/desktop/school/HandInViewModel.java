package hunch.app.desktop.school;

import hunch.app.desktop.art.SkillRing;
import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Saver;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.play.Games;
import hunch.app.play.school.Mark;
import hunch.core.challenge.HandIn;
import hunch.core.guess.Host;
import java.util.List;

/** The end of an assignment: the line to hand in, and the rounds behind it. */
public final class HandInViewModel extends ViewModel {
    // Beyond this nobody copies it by hand, so it need not be large.
    private static final int LONGEST_BY_HAND = 60;

    private final Saver saver;
    private final Mark mark;
    private final List<RoundLink> rounds;
    private final Field feedback = new Field();

    public HandInViewModel(Stagehand context, Games games, Saver saver, HandIn handIn) {
        super(context);
        this.saver = saver;
        this.mark = Mark.of(handIn);
        this.rounds = RoundLink.all(context, games, handIn.pupil().text(), handIn);
    }

    @Override
    public String getTitle() {
        return words.text("handIn.title");
    }

    public String getHeading() {
        return words.text("handIn.heading", mark.pupil().text());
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

    public int getSkill() {
        return mark.skill().orElse(SkillRing.NONE);
    }

    public String getResult() {
        return words.text("handIn.result", mark.won(), rounds.size());
    }

    public List<RoundLink> getRounds() {
        return rounds;
    }

    public Field getFeedback() {
        return feedback;
    }

    public void copy() {
        saver.natives().copy(getLine());
        feedback.note(words.text("school.copied"));
    }

    // Named after the code, so that a class can save into one folder and no name becomes a path.
    public void save() {
        String code = mark.handIn().code();
        saver.save(
                words.text("handIn.file", code.substring(0, code.indexOf('-'))),
                out -> out.append(getLine()).append(System.lineSeparator()),
                feedback::note);
    }

    public void home() {
        navigator.go(new FrontRoute.Home());
    }
}
