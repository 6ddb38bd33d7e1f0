## What happens

heading-north = north
heading-east = east
heading-south = south
heading-west = west
axis-row = row
axis-column = column
axis-x = x
axis-y = y
trace-heading = second { $first } { $second } heading { $measure } event
trace-length = length
trace-area = area
trace-body = body
cause-wall = At second { $second } the head, going { $heading }, leaves the board at { $cell }.
cause-border = At second { $second } the head enters the border cell { $cell }, and dies.
cause-body = At second { $second } the head enters { $cell }, which has been body since second { $entered }.
cause-tail = At second { $second } the head enters { $cell }, which the tail has not left yet.
cause-start = At second { $second } the head enters { $cell }, where the snake started.
cause-stop = At second { $second } the game stops, with the snake alive at { $cell }.
cause-alive = At second { $second } the head is at { $cell }, heading { $heading }, and the length is { $length }.
cause-turtle =
    { $count ->
        [1] After 1 command the turtle is at { $cell }, facing { $heading }, and its box is { $width } × { $height } = { $area }.
       *[other] After { $count } commands the turtle is at { $cell }, facing { $heading }, and its box is { $width } × { $height } = { $area }.
    }
event-start = starts at { $cell }, heading { $heading }
event-apple = eats the apple at { $cell }
event-growth = grows without an apple
event-left = turns left at { $cell }, to the { $heading }
event-right = turns right at { $cell }, to the { $heading }
event-around = turns round at { $cell }, to the { $heading }
event-wall = hits the wall at { $cell }
event-body = hits its body at { $cell }
event-end = ends at { $cell }
events-left-out =
    { $count ->
        [1] 1 more event
       *[other] { $count } more events
    }

## Pictures

caption-overview = Overview of all { $legs } legs. There is too much to draw apart, so neighbouring rows and columns are merged.
caption-close-up = Close-up around { $cell }. All that lies beyond its edges is left out.
legend-head = head
legend-turtle = turtle
legend-body = body
legend-path = path
legend-tail = tail
legend-trail = vacated trail
legend-apple = apple
legend-eaten = eaten apple
legend-start = start
legend-start-and-tail = start and tail
legend-fatal = fatal cell
legend-wall = wall
legend-box = box
legend-squeeze = squeezed stretch

## The page

page-play = Play
page-pause = Pause
page-first = First second
page-last = Last second
page-second-back = One second back
page-second-on = One second on
page-event-back = Previous event
page-event-on = Next event
page-second = Second
page-command = Command
page-timeline = Timeline
page-speed = Speed
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-fit = Fit
page-follow = Follow the head
page-true-scale = True scale
page-save-png = Save PNG
page-save-svg = Save SVG
page-copy = Copy
page-copied = Copied
page-results = Results
page-more = Speed, zoom, saving and keys
page-programs = Programs
page-program-area = No. { $number }: area { $area }
page-programs-left-out = This page holds { $shown } of the { $total } programs. For another, use --program.
page-board = Board
page-input = Input
page-keys = Keys: Space plays or pauses, ← → step a second, Shift with them steps an event, Home and End jump, + − zoom, W A S D pan, 0 fits, F follows the head, T switches the scale. Pinch or scroll to zoom, and then drag the board to pan. In a report, click the board first.
page-needs-script = The replay needs JavaScript.
page-turtle = After command { $second } the turtle is at { $cell }, facing { $heading }, and its box is { $width } × { $height } = { $area }.
page-whole-game = The whole game
page-abridged = This game is too large to replay whole. The replay starts at second { $first }, and holds only the { $legs } legs, and any apples, that are latest or nearest to the end.
