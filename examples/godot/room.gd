# One socket to a room or a city. It keeps the view up to date, and numbers the commands.
extends Node

signal changed
signal answered(answer)
signal closed

var view = {}
var mine = null

var _socket = WebSocketClient.new()
var _last_id = 0


# Takes the url that a join answers with.
func open(url):
	_socket.connect("data_received", self, "_on_frame")
	_socket.connect("connection_error", self, "_on_closed")
	_socket.connect("connection_closed", self, "_on_closed")
	_socket.connect_to_url(url)


func send(command):
	_last_id += 1
	_socket.get_peer(1).put_packet(to_json({"id": _last_id, "command": command}).to_utf8())


func _process(_delta):
	_socket.poll()


func _on_frame():
	var frame = parse_json(_socket.get_peer(1).get_packet().get_string_from_utf8())
	_last_id = int(max(_last_id, frame.get("lastId", 0)))
	view = _merged(frame.get("view", view), frame.get("patch", {}))
	mine = frame.get("mine", mine)
	for answer in frame.get("answers", []):
		emit_signal("answered", answer)
	emit_signal("changed")


func _on_closed(_cleanly = false):
	emit_signal("closed")


# RFC 7396: objects are merged, a null removes, and anything else replaces.
static func _merged(target, patch):
	if not patch is Dictionary:
		return patch
	var result = target if target is Dictionary else {}
	for key in patch:
		if patch[key] == null:
			result.erase(key)
		else:
			result[key] = _merged(result.get(key), patch[key])
	return result
