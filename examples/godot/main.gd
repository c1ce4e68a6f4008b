# Signs in, saves, buys and plays pong against the computer, printing each step.
extends Node

const Room = preload("res://room.gd")
const GUEST_FILE = "user://guest.cfg"

onready var api = $Api


func _ready():
	if OS.has_environment("MEANWHILE_URL"):
		api.url = OS.get_environment("MEANWHILE_URL")
	for step in ["sign_in", "count_this_launch", "buy_coins", "play_pong"]:
		var failure = yield(call(step), "completed")
		if failure:
			stop("%s failed: %s" % [step, failure])
			return
	get_tree().quit()


# Each step gives null, or what went wrong.
func sign_in():
	var guest = ConfigFile.new()
	var known = guest.load(GUEST_FILE) == OK
	var path = "/v1/auth/sign-in" if known else "/v1/auth/guest"
	var body = guest.get_value("guest", "credentials") if known else {"name": "Godette"}
	var answer = yield(api.send_json(HTTPClient.METHOD_POST, path, body), "completed")
	if failed(answer):
		return answer
	if not known:
		# Without these two, the guest's progress is lost.
		guest.set_value("guest", "credentials", {"playerId": answer.json.playerId, "guestSecret": answer.json.guestSecret})
		guest.save(GUEST_FILE)
	api.access_token = answer.json.accessToken
	print("Signed in as ", answer.json.playerId)


func count_this_launch():
	var progress = {"launches": 0}
	var replaces = "If-None-Match: *"
	var answer = yield(api.send(HTTPClient.METHOD_GET, "/v1/saves/main"), "completed")
	if answer.status == 200:
		progress = parse_json(answer.text)
		replaces = "If-Match: " + answer.headers.etag
	elif answer.status != 404:
		return answer

	progress.launches += 1
	answer = yield(api.send(HTTPClient.METHOD_PUT, "/v1/saves/main", to_json(progress), [replaces]), "completed")
	if failed(answer):
		return answer
	print("Saved launch %d as version %d" % [progress.launches, answer.json.version])


func buy_coins():
	var shop = yield(api.send(HTTPClient.METHOD_GET, "/v1/shop"), "completed")
	if failed(shop):
		return shop
	for offer in shop.json.items:
		# The gift's gems pay for the pouch.
		if offer.id in ["welcome-gift", "coin-pouch"] and not offer.id in shop.json.bought:
			var order = {"price": offer.price}
			var answer = yield(api.send_json(HTTPClient.METHOD_POST, "/v1/shop/" + offer.id, order), "completed")
			if failed(answer):
				return answer
			print("Bought ", offer.id)


func play_pong():
	var table = {"options": {"computer": true}}
	var seat = yield(api.send_json(HTTPClient.METHOD_POST, "/v1/rooms/pong/join", table), "completed")
	if failed(seat):
		return seat
	var room = Room.new()
	add_child(room)
	room.connect("closed", self, "stop", ["The socket was closed"])
	room.open(seat.json.url)
	yield(room, "changed")

	room.send({"type": "ready"})
	while room.view.phase != "playing":
		yield(room, "changed")
	var before = room.view.paddles[room.mine.seat]
	room.send({"type": "move", "delta": 15})
	var answer = yield(room, "answered")
	if answer.has("error"):
		return answer
	print("Moved my paddle by %d" % (room.view.paddles[room.mine.seat] - before))

	room.disconnect("closed", self, "stop")
	answer = yield(api.send(HTTPClient.METHOD_POST, "/v1/rooms/%s/leave" % seat.json.roomId), "completed")
	return answer if failed(answer) else null


func failed(answer):
	return answer.status < 200 or answer.status >= 300


func stop(why):
	printerr(why)
	get_tree().quit(1)
