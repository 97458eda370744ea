require "openai"

class Backend
  def answer(request)
    client.public_send(method_name, **request) # expect: blind "may call a model"
  rescue Faraday::TimeoutError
    retry
  end

  def notify(line)
    socket.send(line, 0)
  rescue IOError
    retry
  end
end
