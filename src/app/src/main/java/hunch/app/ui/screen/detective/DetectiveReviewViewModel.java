package hunch.app.ui.screen.detective;

import hunch.app.messages.DetectiveMessages;
import hunch.app.model.DetectiveStart;
import hunch.app.service.detective.DetectiveGames;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.art.Mood;
import hunch.app.ui.board.detective.DetectiveBoardModel;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.core.detective.Evidence;
import java.util.List;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Walks through a finished case or round of Detective. */
public final class DetectiveReviewViewModel extends ViewModel {
    private final DetectiveStart start;
    private final DetectiveBoardModel board;
    private final ObjectProperty<HostSpeech> speech;
    private final StringProperty position = new SimpleStringProperty("");
    private final StringProperty onwardLabel = new SimpleStringProperty(messages.text("detective.review.next"));
    private List<Walkthrough.Frame> frames = List.of();
    private String skill = "";
    private int index = -1;

    public DetectiveReviewViewModel(ViewContext context, DetectiveStart start, DetectiveGames games, Executor worker) {
        super(context);
        this.start = start;
        speech = new SimpleObjectProperty<>(
                new HostSpeech(DetectiveCommentary.hostOf(start.setup()), Mood.THINKING, "", "", ""));
        board = new DetectiveBoardModel(messages, new Evidence(start.setup().size(), List.of()));
        board.setLocked(true);
        if (!start.isCase()) {
            board.setOnTicketPress(number -> show(number - 1));
        }
        whenDone(
                games.open(start).thenApplyAsync(session -> Walkthrough.of(messages, session.game()), worker),
                this::begin);
    }

    @Override
    public String getTitle() {
        return messages.text("detective.review.title", new DetectiveMessages(messages).name(start));
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.DETECTIVE;
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof DetectiveReviewViewModel review) {
            index = review.index;
            show(index);
        }
    }

    public DetectiveBoardModel getBoard() {
        return board;
    }

    public ObservableValue<HostSpeech> speechProperty() {
        return speech;
    }

    public HostSpeech getSpeech() {
        return speech.get();
    }

    /** Such as "2 of 7", after the skill if it is a round. */
    public ObservableValue<String> positionProperty() {
        return position;
    }

    public String getPosition() {
        return position.get();
    }

    public ObservableValue<String> onwardLabelProperty() {
        return onwardLabel;
    }

    public String getOnwardLabel() {
        return onwardLabel.get();
    }

    public void previous() {
        show(index - 1);
    }

    /** After the last page it starts again, so that a quick press too many leaves nothing. */
    public void next() {
        show(index + 1 < frames.size() ? index + 1 : 0);
    }

    public void playAgain() {
        navigator.go(new Route.NewDetective(start.setup().rules()));
    }

    private void begin(Walkthrough walkthrough) {
        frames = walkthrough.frames();
        walkthrough.skill().ifPresent(value -> skill = messages.text("detective.skill", value) + " · ");
        board.setEvidence(walkthrough.game().evidence());
        board.setGrades(walkthrough.grades());
        show(index < 0 ? walkthrough.firstFrame() : index);
    }

    private void show(int wanted) {
        if (wanted < 0 || wanted >= frames.size()) {
            return;
        }
        index = wanted;
        Walkthrough.Frame frame = frames.get(index);
        speech.set(frame.comment().speech());
        board.setSpotlight(frame.comment().spotlight());
        board.resetMarks(frame.marks());
        board.showDraw(frame.draw());
        position.set(skill + messages.text("detective.review.position", index + 1, frames.size()));
        onwardLabel.set(messages.text(index + 1 < frames.size() ? "detective.review.next" : "detective.review.again"));
    }
}
