# The guard tests for what the branch removes, so the branch runs once.
def ask(body)
  reply = HTTP.post("https://api.anthropic.com/v1/messages", json: body) # expect: info
  unless reply.status.success?
    if reply.status.code == 400 && body["tools"]
      body["tools"] = nil
      return ask(body)
    end
    raise "refused"
  end
  reply.parse
end
