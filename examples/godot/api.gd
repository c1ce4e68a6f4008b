# Calls Meanwhile's REST API. Wait for a call with yield(api.send(...), "completed").
extends Node

const TRIES = 5
const TRY_AGAIN = [0, 408, 429, 502, 503, 504]

var url = "http://127.0.0.1:8080"
var access_token = ""


func send_json(method, path, value):
	return send(method, path, to_json(value), ["Content-Type: application/json"])


# Gives {status, headers, text, json}. The status is 0 if no answer came.
func send(method, path, body = "", headers = []):
	# Every try has the same key, so a purchase whose answer was lost is not made twice.
	var all_headers = headers + ["Idempotency-Key: " + Crypto.new().generate_random_bytes(16).hex_encode()]
	if access_token:
		all_headers.append("Authorization: Bearer " + access_token)
	var answer = yield(_send_once(method, path, body, all_headers), "completed")
	for _retry in range(TRIES - 1):
		if not answer.status in TRY_AGAIN:
			break
		yield(get_tree().create_timer(float(answer.headers.get("retry-after", "1"))), "timeout")
		answer = yield(_send_once(method, path, body, all_headers), "completed")
	return answer


func _send_once(method, path, body, headers):
	var request = HTTPRequest.new()
	add_child(request)
	request.request(url + path, headers, true, method, body)
	var result = yield(request, "request_completed")
	request.queue_free()

	var whole = result[0] == HTTPRequest.RESULT_SUCCESS
	var answer = {"status": result[1] if whole else 0, "headers": {}, "text": "", "json": null}
	for line in result[2]:
		var name_and_value = line.split(":", true, 1)
		answer.headers[name_and_value[0].to_lower()] = name_and_value[1].strip_edges()
	if whole:
		answer.text = result[3].get_string_from_utf8()
		if "json" in answer.headers.get("content-type", ""):
			answer.json = parse_json(answer.text)
	return answer
